/* A program that links Open MPI itself, and gives libops its even and its odd ranks. */
#include <ops/c_communicator.h>
#include <stdio.h>

/* From mpi.h. The linker copies these objects into the program. */
extern struct Predefined {
  char opaque[512];
} ompi_mpi_comm_world, ompi_mpi_comm_null;
int MPI_Init(int*, char***);
int MPI_Comm_rank(void*, int*);
int MPI_Comm_split(void*, int, int, void**);
int MPI_Comm_free(void**);
int MPI_Finalize(void);

static long sum_over(int64_t ring, int64_t value) {
  const ops_tensor x = {.base = &value, .extent = sizeof(value), .dtype = OPS_I64};
  const ops_value arguments[] = {{OPS_KIND_TENSOR, {.tensor = &x}},
                                 {OPS_KIND_INTEGER, {.integer = ring}}};
  const ops_results* results = NULL;
  if (ops_call(ops_find_operator("phi.all_reduce"), arguments, NULL, 2, NULL, &results)) return -1;
  value = *(const int64_t*)results->values[0].as.tensor->base;
  ops_free_results(results);
  return value;
}

static void register_group(int64_t ring, void* group) {
  ops_communicator* made = ops_communicator_from_mpi(group, (ops_device){OPS_CPU, 0}, 60);
  if (made == NULL || ops_register_ring(ring, made)) puts(ops_last_error());
  ops_free_communicator(made);
}

int main(void) {
  int rank = 0;
  void* half = NULL;
  MPI_Init(NULL, NULL);
  MPI_Comm_rank(&ompi_mpi_comm_world, &rank);
  MPI_Comm_split(&ompi_mpi_comm_world, rank % 2, rank, &half);
  register_group(0, NULL);
  register_group(1, half);
  MPI_Comm_free(&half);
  if (rank == 0) register_group(2, &ompi_mpi_comm_null);
  const long of_all = sum_over(0, rank);
  printf("rank %d: %ld %ld\n", rank, of_all, sum_over(1, rank));
  MPI_Finalize();
  if (rank == 0 && sum_over(0, rank) < 0) puts(ops_last_error());
  ops_unregister_ring(0);
  return 0;
}
